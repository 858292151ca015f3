title: Thunno 2
aliases: [thunno]
heading: 'thunno ?v?2(\.[\d.]+)?'
extensions: [thunno, thunno2]
keeps_extensions: true
program: [thunno2]
python_package: thunno2
run: ["{program}", -s, -c, "from thunno2.run import from_cmdline as run;run()", "{source}", "{letters}"]
flags: [W, E, Z, T, H, B, ḃ, +, c, r, d, J, j, N, n, Ṡ, ṡ, S, s, P, p, L, l, h, t, G, M, b, "!", Ḷ, Ṭ, Ụ, O, o]
ordered_flags: [Z, T, H, B, ḃ, +, J, j, N, n, Ṡ, ṡ, S, s, P, p, L, l, h, t, G, M, b, "!", Ḷ, Ṭ, Ụ]
# With ḃ, the output is converted again after each flag, whichever it is.
ordered_with: {ḃ: [W, E, Z, T, H, B, +, c, r, d, J, j, N, n, Ṡ, ṡ, S, s, P, p, L, l, h, t, G, M, b, "!", Ḷ, Ṭ, Ụ, O, o]}
ways: [literal, stdin]
warm: [thunno2.run]
seed_variable: PYTHONHASHSEED
startup: 1
code_page: thunno2
crash: "An error occurred: "
falsy: ["false", "0", '""', "[]"]
out_of_memory: MemoryError
tested_with: "2.2"
smoke: 7×
packages: {pipx: [thunno2]}
