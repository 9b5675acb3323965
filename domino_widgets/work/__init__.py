"""Pupils' work: the events of a sitting, their store, and the marks that follow from them."""
