"""The job with polars and scikit-learn. Without arguments it only starts up."""

import sys

import polars as pl
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

if len(sys.argv) > 1:
    source, output, k = sys.argv[1], sys.argv[2], int(sys.argv[3])
    table = pl.read_csv(source).to_numpy(writable=True)
    scores = PCA(k, copy=False, random_state=0).fit_transform(
        StandardScaler(copy=False).fit_transform(table)
    )
    # StandardScaler divides by n, where Scree and R divide by n - 1.
    scores *= (1 - 1 / len(scores)) ** 0.5
    pl.DataFrame(scores, schema=[f"PC{i + 1}" for i in range(k)], orient="row").write_csv(output)
