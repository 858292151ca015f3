title: Rust
heading: 'rust( v?(?P<version>1\.[\d.]+)\+?| 20\d\d| nightly)?'
extensions: [rs]
keeps_extensions: true
function_like: '(?s)\A(?!.*\bmain\b)'
program: [rustc]
compile: ["{program}", --edition=2021, -Awarnings, -Cstrip=debuginfo, "{flags}", "{source}", -o, "{built}"]
run: ["{built}"]
compile_function: ["{python}", -I, -S, "{folder}/build.py", "{home}", "{built}",
  "{program}", --edition=2021, -Awarnings, -Cstrip=debuginfo, "{flags}"]
driver: ["{built}"]
driver_input: tokens
typings:
  i32: untyped integers as i32
  u32: untyped integers as u32
  u64: untyped integers as u64
  i128: untyped integers as i128
notes: >-
  Edition 2021. A closure, `fn` or path such as `i32::abs`, in a source with no `main`. Untyped
  parameters get the first usual types that compile, from `i64`, `Vec` and `&str` on. An iterator
  counts as a list, and `Some(x)` as `x`. Overflow panics unless `-O` is given.
flags: [-O]
reserves_memory: true
falsy: ["false"]
out_of_memory: memory allocation of \d+ bytes failed
tested_with: "1.95"
smoke_function: "|n|n*7"
smoke: fn main(){print!("{}",6*7)}
packages: {apt: [rustc], brew: [rust]}
