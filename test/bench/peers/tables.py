"""Writes a seeded table as Python's users save it: tables.py NAME ROWS COLUMNS PATH."""

import sys

import numpy as np
import polars as pl

name, rows, columns, path = sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4]
random = np.random.default_rng(1)


def signal(factors, decay):
    strengths = decay ** np.arange(factors)
    return (random.standard_normal((rows, factors)) * strengths) @ random.standard_normal((factors, columns))


def noisy(factors, decay):
    return signal(factors, decay) + random.standard_normal((rows, columns))


def frame(values):
    return pl.from_numpy(values, schema=[f"x{i + 1}" for i in range(columns)], orient="row")


if name == "parquet":
    frame(noisy(16, 0.82).round(4)).write_parquet(path, compression="zstd")
elif name == "workbook":
    with open(path, "wb") as file:
        frame(noisy(16, 0.82).round(4)).write_excel(file)
elif name == "quoted":
    label = pl.format('Site {}, plot "{}"', pl.int_range(rows) % 97, pl.int_range(rows))
    frame(noisy(16, 0.82)).select(label.alias("label"), pl.all()).write_csv(path, float_precision=4)
elif name == "embeddings":
    frame((noisy(200, 0.96) / 100).astype("float32")).write_parquet(path, compression="zstd")
elif name == "square":
    frame(noisy(60, 0.93)).write_csv(path, float_precision=4)
elif name == "cells":
    # About one count in ten is not 0.
    levels = 0.35 * signal(20, 0.88) + random.normal(-3, 1, columns)
    frame(random.poisson(np.exp(levels))).write_csv(path)
