"""The commands of history. They import little until they run, since CI waits for each."""
