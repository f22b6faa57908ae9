import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from leadline.errors import InputError
from leadline.stats.rows import Rows
from leadline.stats.strategies.audit import STRATEGIES, make_auditor
from leadline.stats.strategies.sampling import inclusion_chances, pivotal_sample
from tests.support.audits import auditor_for, pool

SEEDS = st.integers(0, 2**32)
PREFERENCES = st.lists(st.floats(1e-4, 1e4), min_size=1, max_size=40).map(np.array)


@given(PREFERENCES, st.data())
def test_chances_sum_to_the_size_and_follow_the_preference(preference, data):
    size = data.draw(st.integers(1, len(preference)))
    chances = inclusion_chances(preference, size)

    assert chances.sum() == pytest.approx(size)
    assert ((chances > 0) & (chances <= 1)).all()
    assert (np.diff(chances[np.argsort(preference)]) >= -1e-12).all()
    ratios = (chances / preference)[chances < 1]
    assert np.allclose(ratios, ratios[:1], atol=0)


@given(PREFERENCES, SEEDS, st.data())
def test_a_pivotal_sample_has_its_size_and_stays_in_step_with_the_chances(preference, seed, data):
    size = data.draw(st.integers(1, len(preference)))
    chances = inclusion_chances(preference, size)
    picked = pivotal_sample(chances, np.random.default_rng(seed))

    assert len(set(picked)) == len(picked) == size
    assert set(np.flatnonzero(chances == 1)) <= set(picked)
    so_far = np.bincount(picked, minlength=len(chances)).cumsum()
    assert np.abs(so_far - chances.cumsum()).max() < 1 + 1e-6


@pytest.mark.parametrize(
    "chances",
    [
        [0.9, 0.9, 0.05, 0.6, 1.0, 0.3, 0.25],
        [0.5, 0.5, 0.25, 0.75],
        [0.02, 0.9, 0.08],
        [0.8] * 5,
    ],
)
def test_each_row_is_picked_as_often_as_its_chance_says(chances):
    chances, rng, draws = np.array(chances), np.random.default_rng(0), 5000
    picks = np.concatenate([pivotal_sample(chances, rng) for _ in range(draws)])
    spread = np.sqrt(chances * (1 - chances) / draws)
    assert (np.abs(np.bincount(picks) / draws - chances) <= 4 * spread).all()


@given(
    strategy=st.sampled_from(STRATEGIES),
    error_probs=st.lists(
        st.sampled_from([0.0, 1.0, np.nan]) | st.floats(0, 1), min_size=1, max_size=25
    ),
    columns=st.sampled_from([0, 1, 40]),
    class_count=st.sampled_from([2, 3, 50]),
    seed=SEEDS,
    data=st.data(),
)
def test_any_pool_gives_a_sound_draw(strategy, error_probs, columns, class_count, seed, data):
    rng, count, model_error_prob = (
        np.random.default_rng(seed),
        len(error_probs),
        np.array(error_probs),
    )
    inputs = rng.integers(-1, 2, (count, columns)).astype(np.float32)
    rows = Rows(inputs, rng.integers(class_count, size=count), model_error_prob, model_error_prob)
    size = data.draw(st.integers(1, count))
    auditor = make_auditor(strategy, rows, class_count=class_count, rng=rng)
    auditor.learn(rows, rng.random(count) < 0.5)
    draw = auditor.draw(rows, size, rng)

    assert len(set(draw.picked)) == len(draw.weight) == size
    assert ((draw.forecast >= 0) & (draw.forecast <= 1)).all()
    assert (draw.weight > 0).all()
    assert np.isfinite(draw.summary()).all()
    if size == count:
        assert draw.weight == pytest.approx(1)


def test_a_row_that_the_model_is_sure_of_keeps_a_fifth_of_an_even_chance():
    rng = np.random.default_rng(0)
    rows, _ = pool(500, rng)
    rows.model_error_prob[:250] = 0.0
    weight = auditor_for(rows, rng).draw(rows, 25, rng).pool_weight

    assert weight.max() <= 5 * 500 / 25
    assert weight[:250].mean() > 1.5 * weight[250:].mean()


def test_an_unknown_strategy_is_refused_with_the_known_ones():
    rng = np.random.default_rng(0)
    with pytest.raises(InputError, match=r"'best'.*lse, straddle"):
        auditor_for(pool(5, rng)[0], rng, "best")
