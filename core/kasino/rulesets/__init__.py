"""From YAML and plugins to rules that are ready to play."""
