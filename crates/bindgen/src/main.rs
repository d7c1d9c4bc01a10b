//! `bindgen MODULE FOLDER` writes a module's JavaScript glue. The glue must come from the very
//! version of wasm-bindgen that the module was built with, which an installed tool may not be.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = std::env::args_os().skip(1);
    let (module, folder) = paths.next().zip(paths.next()).ok_or("usage: bindgen MODULE FOLDER")?;
    Ok(Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .generate(folder)?)
}
