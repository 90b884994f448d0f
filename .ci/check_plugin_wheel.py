"""Fails unless a plugin's wheel holds its rule files and its entry point."""

import sys
import zipfile
from pathlib import Path

plugin, wheels = map(Path, sys.argv[1:])
module = f"kasino_{plugin.name}"
[wheel] = wheels.glob(f"{module}-*.whl")
with zipfile.ZipFile(wheel) as archive:
    names = archive.namelist()
    [entry_points] = [archive.read(name).decode() for name in names if "entry_points" in name]

rule_files = {f"{module}/{path.name}" for path in plugin.glob("src/*/*.yaml")}
if not rule_files or not rule_files <= set(names):
    sys.exit(f"{wheel.name} lacks its rule files")
if f"[kasino]\n{plugin.name} = {module}" not in entry_points:
    sys.exit(f"{wheel.name} lacks its entry point")
print(f"{wheel.name}: {', '.join(sorted(rule_files))}")
