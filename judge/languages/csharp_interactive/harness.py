"""C#, with what its interactive compiler imports by itself."""

from judge.languages.csharp import harness
from judge.languages.harness import Signature
from judge.languages.registry import Languages


def write(source: str, signature: Signature) -> dict[str, str]:
    # The command that builds a program ends with the imports.
    return harness.write(
        source, signature, Languages().named("csharp_interactive").running.compile[-1]
    )
