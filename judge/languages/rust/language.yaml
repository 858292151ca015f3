title: Rust
heading: 'rust( v?1\.[\d.]+\+?| 20\d\d| nightly)?'
extensions: [rs]
keeps_extensions: true
function_like: '(?s)\A(?!.*main)'
program: [rustc]
compile: ["{program}", --edition=2021, -Awarnings, -Cstrip=debuginfo, "{flags}", "{source}", -o, "{built}"]
run: ["{built}"]
flags: [-O]
reserves_memory: true
falsy: ["false"]
out_of_memory: memory allocation of \d+ bytes failed
tested_with: "1.95"
smoke: fn main(){print!("{}",6*7)}
packages: {apt: [rustc], brew: [rust]}
