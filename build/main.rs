//! What is prepared before Parlour is compiled.

mod windows;
mod words;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    windows::embed_resources();
    words::gather()
}
