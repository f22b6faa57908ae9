"""Strategies from other packages, found through real entry points."""

import json
import shlex
import subprocess
import sys
import tomllib
from dataclasses import replace

import numpy as np
import pytest
import yaml
from jsonschema import validate

from leadline import ActiveTest, InputError, LeadlineError, Verifier, plugins, strategies
from leadline.config import parse_config
from leadline.errors import ConfigError
from leadline.stats.strategies.external import CheckedAuditor
from leadline.stats.strategies.verification import make_ranker
from leadline.strategies import Draw, Rows, draw_in_proportion
from tests.support.commands import complaint, mail_log, output, saved
from tests.support.examples import blocks, documented_config
from tests.support.programs import ROOT
from tests.support.streams import MonitorHarness

PAGE = "extending.md"
SCORES = np.linspace(0.01, 0.99, 200)
# Half of the predictions of class 1 are wrong, and none of class 0.
LABELS = ((SCORES > 0.5) & (np.arange(200) % 2 == 0)).astype(int).tolist()
USES = {
    "audit": lambda name: ActiveTest(None, SCORES, name, seed=0).ask(5),
    "verify": lambda name: Verifier(None, SCORES, name, seed=0).ask(5),
}
both_kinds = pytest.mark.parametrize("kind", USES)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a package of one module on the path, laid out as pip would."""
    modules = []

    def install(module, source, groups):
        metadata = tmp_path / f"{module}-1.0.dist-info"
        metadata.mkdir()
        (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {module}\nVersion: 1.0\n")
        (metadata / "entry_points.txt").write_text(
            "".join(
                f"[{group}]\n" + "".join(f"{name} = {at}\n" for name, at in entries.items())
                for group, entries in groups.items()
            )
        )
        (tmp_path / f"{module}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        modules.append(module)
        plugins._entry_points.cache_clear()

    yield install
    plugins._entry_points.cache_clear()
    for module in modules:
        sys.modules.pop(module, None)


@pytest.fixture
def documented(install):
    groups = tomllib.loads(blocks(PAGE, "toml")[0])["project"]["entry-points"]
    install("my_strategies", blocks(PAGE, "python")[1], groups)


def group(kind, **entries):
    return {f"leadline.{kind}_strategies": entries}


def settings(kind, name):
    return {"models": {"m": {"classes": ["a", "b"], kind: {"strategy": name, "budget": "5/day"}}}}


def test_the_public_names_are_these_and_no_others():
    names = ["AuditPlugin", "Draw", "Rows", "Setup", "VerifyPlugin", "draw_in_proportion"]
    assert strategies.__all__ == names


def test_the_documented_audit_is_unbiased_and_covers(documented):
    estimates = []
    for seed in range(200):
        test = ActiveTest(None, SCORES, "by-class", seed)
        for size in (20, 30):
            for row in test.ask(size):
                test.tell(row, LABELS[row])
        estimates.append(test.estimate())

    assert np.mean([one.value for one in estimates]) == pytest.approx(0.25, abs=0.012)
    assert np.mean([one.lower <= 0.25 <= one.upper for one in estimates]) > 0.9


def test_the_documented_verification_learns_and_unlearns(documented):
    verifier = Verifier(None, SCORES, "by-class", seed=0)
    verifier.tell(0, 1)
    assert max(verifier.ask(20)) < 100

    verifier.tell(0, 0)
    assert min(verifier.ask(20)) >= 100


def test_the_documented_configuration_runs_a_monitor_across_a_restart(documented, tmp_path):
    model = documented_config(PAGE, tmp_path).models["mail"]
    harness = MonitorHarness(
        audit={"strategy": model.audit.strategy, "budget": "40/round"},
        verify={"strategy": model.verify.strategy, "budget": "5/round"},
    )
    for _ in range(4):
        harness.round()
        harness.restart()

    assert harness.report().audit == pytest.approx(
        np.mean([*harness.stream.wrong.values()]), abs=0.1
    )


def test_replay_and_plan_take_a_plugin_by_name(documented, tmp_path):
    log = saved(mail_log(600), tmp_path / "mail.csv")
    names = ["--audit-strategy", "by-class", "--verify-strategy", "by-class"]
    asked = ["plan", log, "--half-width", 0.05, "--rise", 0.4]

    replayed = output("replay", log, *names, "--report", tmp_path / "report.html")
    planned = output(*asked, *names[:2])

    assert "by-class, " in replayed
    assert "by-class found" in replayed
    assert "by-class" in (tmp_path / "report.html").read_text()
    assert planned.partition("To check it")[0] != output(*asked).partition("To check it")[0]
    command = shlex.split(planned.partition("To check it")[2].splitlines()[0])
    assert "by-class, " in output(*command[1:])


def test_the_schema_accepts_a_plugin_and_offers_the_built_in_names():
    schema = json.loads((ROOT / "schemas/config.schema.json").read_text())

    validate(yaml.safe_load(blocks(PAGE, "yaml")[0]), schema)
    assert "lse" in schema["$defs"]["AuditConfig"]["properties"]["strategy"]["anyOf"][0]["enum"]


def test_loading_a_configuration_imports_neither_the_plugin_nor_numpy(documented, tmp_path):
    script = (
        "import sys; from leadline.config import parse_config\n"
        f"parse_config({settings('audit', 'by-class')})\n"
        "assert not {'numpy', 'my_strategies'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)


@both_kinds
def test_an_unknown_name_is_refused_with_those_available(documented, kind):
    listed = f"unknown {kind} strategy 'best': use one of .*, by-class"

    with pytest.raises(InputError, match=listed):
        USES[kind]("best")
    with pytest.raises(ConfigError, match=rf"models\.m\.{kind}\.strategy: {listed}"):
        parse_config(settings(kind, "best"))
    assert "by-class" in complaint("replay", "log.csv", f"--{kind}-strategy", "best")


@pytest.mark.parametrize(("kind", "name"), [("audit", "lse"), ("verify", "ucb")])
def test_a_built_in_name_cannot_be_overridden(install, kind, name):
    before = USES[kind](name)
    install("usurper", "raise RuntimeError", group(kind, **{name: "usurper:Strategy"}))

    assert USES[kind](name) == before


@both_kinds
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import absent_module", "No module named 'absent_module'"),
        ("def (", "SyntaxError"),
        ("", "has no attribute 'Strategy'"),
        ("Strategy = 3", "neither a class nor a function"),
    ],
)
def test_a_plugin_that_cannot_be_imported_is_named(install, tmp_path, kind, source, cause):
    install("broken", source, group(kind, mine="broken:Strategy"))
    config = tmp_path / "leadline.yaml"
    config.write_text(yaml.safe_dump(settings(kind, "mine") | {"data_dir": str(tmp_path / "data")}))

    with pytest.raises(
        LeadlineError, match=rf"{kind} strategy 'mine' \(broken:Strategy\).*{cause}"
    ):
        USES[kind]("mine")
    for command in ("check", "serve", "selector"):
        assert cause in complaint(command, "--config", config)


@both_kinds
def test_a_name_that_two_packages_register_is_refused(install, kind):
    for module in ("one", "two"):
        install(module, "", group(kind, mine=f"{module}:Strategy"))

    with pytest.raises(LeadlineError, match="more than once: one:Strategy and two:Strategy"):
        USES[kind]("mine")


class Returns:
    def __init__(self, draw):
        self.draw = lambda rows, size, rng: draw


ROWS = Rows(np.ones((4, 1), np.float32), np.arange(4), np.full(4, np.nan), np.full(4, 1 - 1e-12))
SOUND = Draw([0, 3], [4, 1], [0, 0, 0.5, 1], pool_weight=[4, 4, 2, 1])


def checked(draw):
    return CheckedAuditor("mine", Returns(draw)).draw(ROWS, 2, np.random.default_rng(0))


@pytest.mark.parametrize("draw", [SOUND, Draw([0, 3], [2, 2], [0] * 4)])
def test_a_sound_draw_keeps_each_picks_weight(draw):
    kept = checked(draw)
    assert sorted(zip(kept.picked, kept.weight, strict=True)) == list(
        zip(draw.picked, draw.weight, strict=True)
    )


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("picked", one) for one in ([0], [0, 0], [0, 4], [-1, 0], [0.5, 3], ["a", "b"], None)),
        *(("weight", one) for one in ([4], [1, 1], [1, 4], [4, np.nan], [[4, 1]])),
        *(("forecast", one) for one in ([0, 0], [0, 0, 0, 2], [-1, 0, 0, 0], [np.nan] * 4)),
        ("pool_weight", [4, 1]),
        ("pool_weight", [4, 4, 4, 1]),
        ("pool_weight", [1, np.inf, np.inf, 1]),
        ("pool_weight", [4, 8, 8, 2 / 3]),
        ("pool_weight", [4, 0, -4, 1]),
    ],
)
def test_a_malformed_draw_is_refused_by_its_field(field, value):
    with pytest.raises(LeadlineError, match=f"'mine' returned a malformed draw: {field} must"):
        checked(replace(SOUND, **{field: value}))


@pytest.mark.parametrize("draw", [None, [0, 3], replace(SOUND, pool_weight=None)])
def test_bare_picks_and_unequal_weights_without_their_chances_are_refused(draw):
    with pytest.raises(LeadlineError, match="malformed draw"):
        checked(draw)


@pytest.mark.parametrize(
    ("preference", "size"), [([1, 0], 1), ([1, np.nan], 1), ([[1, 1]], 1), ([1, 1], 3), ([1], 0)]
)
def test_a_preference_or_size_that_gives_no_valid_draw_is_refused(preference, size):
    with pytest.raises(InputError):
        draw_in_proportion(preference, size, np.random.default_rng(0))


def scoring(install, expression):
    source = (
        "class Strategy:\n"
        "    def __init__(self, setup): pass\n"
        f"    def score(self, rows): Strategy.seen = rows; return {expression}\n"
    )
    install("scorer", source, group("verify", mine="scorer:Strategy"))
    rng = np.random.default_rng(0)
    ranker = make_ranker("mine", ROWS, class_count=4, target=0, warm_up=0, rng=rng)
    return ranker.best_first(ranker.embed(ROWS), rng).tolist()


def test_a_verification_plugin_sees_the_rows_unchanged(install):
    assert scoring(install, "rows.predicted") == [3, 2, 1, 0]
    np.testing.assert_equal(vars(sys.modules["scorer"].Strategy.seen), vars(ROWS))


@pytest.mark.parametrize("expression", ["None", "[1]", "rows.inputs", "rows.model_error_prob"])
def test_malformed_scores_are_refused(install, expression):
    with pytest.raises(LeadlineError, match=r"'mine'.*scores must be a flat array of 4 finite"):
        scoring(install, expression)
