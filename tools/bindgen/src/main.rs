//! Writes the JavaScript glue for a wasm file. As a workspace member it builds far sooner than
//! `wasm-bindgen-cli` installs, and `Cargo.lock` keeps its version equal to the library's.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_FOLDER".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(output)?;
    Ok(())
}
