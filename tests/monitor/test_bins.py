import numpy as np
import pytest

from leadline.monitor.audit.bins import bins_of, row_of, table_of
from leadline.monitor.sampling.pool import PROB_UNIT, RoundCounts
from leadline.stats.estimators.evidence import Evidence


def test_stretches_in_any_order_add_up_by_tenths_of_the_window():
    stretches = {
        (995, 1000): RoundCounts(30, 30, 3 * PROB_UNIT),
        (700, 710): RoundCounts(5),
        (990, 995): RoundCounts(20, 10, 5 * PROB_UNIT),
        (896, 902): RoundCounts(7, 7, 0),
    }
    rows = (row_of(bounds, one, Evidence(one.predictions)) for bounds, one in stretches.items())

    bins = bins_of(table_of(rows), end=1000, window=100)

    # What is mostly before the window is outside it, though it ends inside.
    assert bins.age.tolist() == [2.9, 1, 0]
    assert bins.traffic.tolist() == Evidence(*bins.evidence).traffic.tolist() == [5, 7, 50]
    assert bins.model_error_prob == pytest.approx([np.nan, 0, 0.2], nan_ok=True)
