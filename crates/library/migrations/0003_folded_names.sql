-- Searches now ignore accents and the shape of quotes too. `schema.rs` folds each empty one.
UPDATE items SET folded_name = '';
