"""Reads rows of [task, worker, label] as JSON, and prints what crowd-kit and krippendorff make of them."""
import json
import sys

import krippendorff
import pandas
from crowdkit.aggregation import DawidSkene, MajorityVote

votes = pandas.DataFrame(json.load(sys.stdin), columns=["task", "worker", "label"])
table = votes.pivot(index="worker", columns="task", values="label")
shares = MajorityVote().fit_predict_proba(votes).fillna(0).sort_index()
json.dump(
    {
        "weighed": DawidSkene(n_iter=100, tol=-1).fit_predict(votes).sort_index().tolist(),
        "leaders": [row[row == row.max()].index.tolist() for _, row in shares.iterrows()],
        "alpha": krippendorff.alpha(table.to_numpy(dtype=float), level_of_measurement="ordinal"),
    },
    sys.stdout,
)
