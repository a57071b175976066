import pytest

from devtools import javascript, node
from devtools.project import NODE_MODULES, ROOT, write_tree

pytestmark = pytest.mark.slow

EXEMPT = "export function afterPaint(step) { debugger; return step.nothing + missing }"


@pytest.fixture
def faults_of(tmp_path):
    """What is found in a new file, which imports an exempt one that is full of faults."""
    node.install()
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    files = {name: (ROOT / name).read_bytes() for name in ("biome.json", "tsconfig.json")}

    def check(code):
        new = f'import {{ afterPaint }} from "../frames.js";\n\nafterPaint(1);\n{code}\n'
        scripts = {"static/js/frames.js": EXEMPT.encode(), "static/js/any/new.js": new.encode()}
        write_tree(tmp_path, files | scripts)
        return javascript.faults(tmp_path)

    return check


def test_a_sound_new_file_passes(faults_of):
    assert faults_of("afterPaint(2);") == ""


@pytest.mark.parametrize(
    ("code", "complaint"),
    [("debugger;", "noDebugger"), ('Math.abs("one");', "TS2345"), ("afterPaint( 2 )", "format")],
)
def test_a_faulty_new_file_fails(faults_of, code, complaint):
    found = faults_of(code)
    assert complaint in found
    assert "static/js/any/new.js" in found
