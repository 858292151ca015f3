from judge.authoring import Domain, Format, Hooks, IllegalInput, Product


def generate(rng):
    while True:
        yield rng.randint(-9, 9), rng.randint(-9, 9)


def validate(a, b):
    if max(abs(a), abs(b)) > 99:
        raise IllegalInput("at most two digits")


hooks = Hooks(
    generate=generate,
    cases=6,
    domain=Domain("small pairs", 9, lambda: [Product(range(3), range(3))], bounded=True),
    validate=validate,
    explain=lambda a, b: f"{a} against {b}",
    shrink=lambda a, b: [(a // 2, b)] if a > 0 else [],
    default_format="two",
    formats={"ratio": Format("one text, as in 3:2", lambda a, b: (f"{a}:{b}",))},
)
