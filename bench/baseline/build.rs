fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=page");
    // By default Tauri watches this folder, and one that is missing makes every build a rebuild.
    let attributes = tauri_build::Attributes::new().capabilities_path_pattern("capabilities/*");
    Ok(tauri_build::try_build(attributes)?)
}
