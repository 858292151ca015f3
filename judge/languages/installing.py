"""How to install languages, from the `packages` that each one names."""

from judge.languages.language import Language

_COMMANDS = {
    "apt": "apt install",
    "brew": "brew install",
    "conda": "conda install -c conda-forge",
    "pipx": "pipx install",
    "npm": "npm install -g",
}


def advice(language: Language) -> str:
    packages = (language.packages or {}).items()
    ways = [f"{_COMMANDS[manager]} {' '.join(names)}" for manager, names in packages]
    ways += [language.install] if language.install else []
    if language.checkout:
        variable = f"GOLF_JUDGE_{language.name.upper()}"
        ways.append(f"git clone {language.checkout}, and set {variable} to that checkout")
    return ", or ".join(ways) or f"put `{language.program[0]}` on PATH"
