import json

import pytest

from leadline.config import load_config
from tests.support.commands import complaint, mail_log, output, saved


@pytest.fixture
def written(tmp_path):
    def written(sample, *flags):
        output("init", sample, *flags, "--output", tmp_path / "leadline.yaml")
        return load_config(tmp_path / "leadline.yaml", {})

    return written


def messages(folder, *documents):
    path = folder / "events.jsonl"
    path.write_text("\n".join(map(json.dumps, documents)))
    return path


def test_a_log_gives_a_model_with_its_classes_a_limit_and_segments(tmp_path, written):
    frame = mail_log(300)

    config = written(saved(frame, tmp_path / "My mail.csv.gz"))

    model = config.models["My-mail"]
    error = ((frame.score >= 0.5) != (frame.label == "spam")).mean()
    assert (model.classes, model.verify.target) == (("ham", "spam"), "spam")
    assert model.segments == ("city",)
    assert 1.25 * error < model.error_limit < 2 * error
    assert config.embedded
    assert config.warnings() == []


@pytest.mark.parametrize("columns", [["id", "score"], ["id", "score", "label"]])
@pytest.mark.parametrize("seed", range(3))
def test_an_overconfident_model_is_under_its_limit(tmp_path, written, columns, seed):
    frame = mail_log(2000, seed)
    odds = (frame.score / (1.00001 - frame.score)) ** 1.5
    frame["score"] = odds / (1 + odds)

    [model] = written(saved(frame[columns], tmp_path / "mail.csv")).models.values()

    assert model.error_limit > 1.15 * ((frame.score >= 0.5) != (frame.label == "spam")).mean()


def test_messages_give_a_section_for_each_model(tmp_path, written):
    sample = messages(
        tmp_path,
        {"id": 1, "model": "fraud", "score": 0.9, "features": {"amount": 3}},
        {"id": 1, "model": "pets", "scores": {"cat": 0.7, "dog": 0.2, "owl": 0.1}},
        {"id": 2, "model": "doors", "prediction": "open"},
        {"id": 3, "model": "doors", "prediction": "shut"},
    )

    models = written(sample).models

    assert {name: model.classes for name, model in models.items()} == {
        "fraud": ("0", "1"),
        "pets": ("cat", "dog", "owl"),
        "doors": ("open", "shut"),
    }
    assert models["pets"].verify.target == "errors"
    assert models["doors"].error_limit is None


def test_names_that_mean_something_in_yaml_stay_as_they_are(tmp_path, written):
    names = ["no", "null", "010", "a: b", "#c", "[d]", "e\nf", "Köln", "~"]
    rows = ({"id": n, "model": "null", "prediction": name} for n, name in enumerate(names))

    config = written(messages(tmp_path, *rows))

    assert sorted(config.models["null"].classes) == sorted(names)


def test_without_a_file_it_prints_and_it_never_overwrites_one(tmp_path):
    sample, path = saved(mail_log(30), tmp_path / "mail.csv"), tmp_path / "leadline.yaml"
    output("init", sample, "-o", path)

    assert "File exists" in complaint("init", sample, "--model", "other", "-o", path)
    assert output("init", sample) == path.read_text(encoding="utf-8")


def test_a_sample_that_shows_one_class_asks_for_the_others(tmp_path, written):
    sample = messages(tmp_path, {"id": 1, "model": "doors", "prediction": "open"})

    assert "Name them with --classes" in complaint("init", sample)
    assert written(sample, "--classes", "shut,open").models["doors"].classes == ("shut", "open")
