title: Vyxal
heading: 'vyxal( ?v?2(\.[\d.]+\+?)?)?'
extensions: [vy, vyxal]
keeps_extensions: true
program: [vyxal]
python_package: vyxal
run: ["{program}", -s, -m, vyxal, "{source}", "{letters}"]
# Left out: flags that take code or files from elsewhere, or that run test cases.
flags: [H, j, L, s, M, m, Ṁ, a, d, r, S, C, O, o, l, G, g, W, Ṡ, R, D, U, Ṫ, ṡ, Z, J, t, P, ḋ, V, "?", "2", "3", "5", b, B, T]
ordered_flags: [j, L, s, d, S, C, l, G, g, W, Ṫ, ṡ, J]
ways: [literal, argv, stdin]
literals_as_arguments: true
warm: [runpy, vyxal.main]
seed_variable: PYTHONHASHSEED
environment: {OPENBLAS_NUM_THREADS: "1"}
reserves_memory: true
startup: 4
code_page: vyxal
falsy: ["false", "0", '""', "[]"]
out_of_memory: (?m)^MemoryError
tested_with: "2.21"
smoke: 7*
# It pins NumPy below 2, which has no wheels for later Pythons.
newest_python: "3.12"
packages: {pipx: [vyxal]}
