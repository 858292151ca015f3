title: Retina 0.8.2
heading: 'retina( ?v?0\.8(\.\d)?)?'
extensions: [ret08, ret]
based_on: retina
version_of: retina
year: 2016
fails_silently: true
stands_in_for: 'retina ?v?0\.[0-7](\.\d)?'
checkout: https://github.com/m-ender/retina
install: check out the tag v0.8.2, which holds Retina.exe
checkout_file: Retina/Retina/Plan.cs
program: [mono]
run: ["{program}", "{checkout}/Retina.exe", "{source}"]
tested_with: "a checkout"
packages: {apt: [mono-runtime, libmono-system-core4.0-cil, libmono-system-numerics4.0-cil], brew: [mono]}
