"""The AstrBot plugin. `archive` packs the files in `plugin/`, with our package, into its zip."""
