# The job with data.table and prcomp. Without arguments it only starts up.
library(data.table)
setDTthreads(percent = 100)

args <- commandArgs(trailingOnly = TRUE)
if (length(args) > 0) {
  table <- fread(args[1], showProgress = FALSE)
  # prcomp refuses to scale a constant column.
  varies <- vapply(table, function(column) min(column) < max(column), logical(1))
  if (!all(varies)) set(table, j = which(!varies), value = NULL)
  fit <- prcomp(as.matrix(table), scale. = TRUE, rank. = as.integer(args[3]))
  fwrite(as.data.table(fit$x), args[2], showProgress = FALSE)
}
