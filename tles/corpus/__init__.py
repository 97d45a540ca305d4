"""The labelled corpus: its entries, its checks, the question generator and the annotation store."""
