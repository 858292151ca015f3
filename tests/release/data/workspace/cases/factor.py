from judge.authoring import Hooks


def check(given, expected, got):
    return got in range(2, given[0]) and given[0] % got == 0


hooks = Hooks(check=check)
