"""The job with polars and scikit-learn. Without arguments it only starts up."""

import sys

import polars as pl
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

READERS = {"csv": pl.read_csv, "parquet": pl.read_parquet, "xlsx": pl.read_excel}

if len(sys.argv) > 1:
    source, output, k = sys.argv[1], sys.argv[2], int(sys.argv[3])
    # The reference takes LAPACK's whole SVD in float64. The peer keeps scikit-learn's defaults.
    is_exact = sys.argv[4:] == ["exact"]
    table = READERS[source.rpartition(".")[2]](source)
    labels = table.select(pl.selectors.string())
    table = table.drop(labels.columns).to_numpy(writable=True)
    if is_exact:
        table = table.astype("float64")
    pca = PCA(k, copy=False, random_state=0, svd_solver="full" if is_exact else "auto")
    scores = pca.fit_transform(StandardScaler(copy=False).fit_transform(table))
    # StandardScaler divides by n, where Scree and R divide by n - 1.
    scores *= (1 - 1 / len(scores)) ** 0.5
    scores = pl.DataFrame(scores, schema=[f"PC{i + 1}" for i in range(k)], orient="row")
    pl.DataFrame([*labels, *scores]).write_csv(output)
