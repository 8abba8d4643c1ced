import ast
import tomllib

from tests.support.site import ROOT


def test_the_contract_of_layers_covers_every_module_that_imports_anything():
    config = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    layers = tuple(f"{name}." for line in config["contracts"][0]["layers"] for name in line.split(" | "))
    modules = [
        ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for package in config["root_packages"]
        for path in (ROOT / package).rglob("*.py")
        if any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.parse(path.read_text()).body)
    ]
    assert modules
    assert [name for name in modules if not f"{name}.".startswith(layers)] == []
