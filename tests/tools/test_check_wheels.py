import pytest

from tools.check_wheels import TARGETS, requirements


def heic_libraries(system, python, extra=""):
    return [line.partition(">")[0] for line in requirements(TARGETS[system], python, extra) if "heif" in line]


@pytest.mark.parametrize(("system", "python"), [("pi", "3.11"), ("windows", "3.14"), ("macos", "3.13")])
def test_pi_heif_is_the_only_heic_library_where_it_has_a_wheel(system, python):
    assert heic_libraries(system, python) == heic_libraries(system, python, "heic") == ["pi-heif"]


@pytest.mark.parametrize(("system", "python"), [("linux", "3.15"), ("windows-arm", "3.11")])
def test_elsewhere_only_the_extra_brings_one(system, python):
    assert heic_libraries(system, python) == []
    assert heic_libraries(system, python, "heic") == ["pillow-heif"]
