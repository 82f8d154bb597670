#!/bin/sh
# Gradescope runs this once, when it builds the autograder's image.
# Put gprolog for linux-amd64 in this folder, and upload a zip of the folder's files.
set -eu
cd "${AUTOGRADER:-/autograder}"
chmod +x source/gprolog
source/gprolog --version
