//! Files made from a design: a printable build sheet and a 3D model.

mod block;
mod drawing;
mod gltf;
mod page;
mod sheet;

pub use gltf::gltf;
pub use sheet::build_sheet;
