"""Check the import contracts in pyproject.toml, two of which are of our own kinds."""

from graphlib import CycleError, TopologicalSorter

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output
from importlinter.cli import lint_imports_command

# In a subject, a file's name ends in its layer: one of these, "moves", or else the lowest.
PAGE = ("screen", "widgets", "addresses", ".game", ".views", ".sharing")


class _Faults(Contract):
    def faults(self, graph: ImportGraph) -> list[str]:
        raise NotImplementedError

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        faults = self.faults(graph)
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)


class NoCycles(_Faults):
    def faults(self, graph: ImportGraph) -> list[str]:
        imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as cycle:
            return [" -> ".join(reversed(cycle.args[1]))]
        return []


class Pages(_Faults):
    def faults(self, graph: ImportGraph) -> list[str]:
        subjects = graph.find_descendants("ashneon.games") | graph.find_descendants("ashneon.play")
        return [
            f"{name} -> {imported}"
            for name in sorted(subjects)
            for imported in sorted(graph.find_modules_directly_imported_by(name))
            if _layer(imported) > _layer(name)
        ]


def _layer(name: str) -> int:
    if name.startswith("ashneon.kit") or name.endswith(PAGE):
        return 2
    return int(name.endswith("moves") and name != "ashneon.core.moves")


if __name__ == "__main__":
    lint_imports_command(["--no-logo"])
