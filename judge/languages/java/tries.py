"""Writes the tries, and the plan by which a builder such as FunctionBuilder.java chooses."""

from collections.abc import Mapping, Sequence

from judge.languages.definitions import Definition


def files(
    tries: Mapping[str, Sequence[str]],
    extension: str,
    target: tuple[str, str],
    function: Definition,
    functions: Sequence[Definition],
    frame: str = "package {name};{text}",
) -> dict[str, str]:
    """`tries` has the texts to try for each typing, each with one line before the source's first.
    `target` is the class and the method to call, and `frame` keeps the tries apart."""
    texts = dict.fromkeys(text for each in tries.values() for text in each)
    packages = {text: f"try{at}" for at, text in enumerate(texts)}
    others = dict.fromkeys(each.name for each in functions if each.name != function.name)
    plan = {
        **{f"typing.{name}": " ".join(packages[x] for x in each) for name, each in tries.items()},
        "extension": extension,
        "class": target[0],
        "method": target[1],
        "name": function.name,
        "others": " ".join(filter(None, others)),
    }
    return {
        "plan.properties": "".join(f"{key}={value}\n" for key, value in plan.items()),
        **{
            f"{name}.{extension}": frame.format(name=name, text=text)
            for text, name in packages.items()
        },
    }
