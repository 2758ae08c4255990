"""Print the transcript of the subject named on the command line."""

import sys

from tests.conformance.broken import BROKEN
from tests.conformance.subjects import SUBJECTS
from tests.conformance.suite import transcript

named = {subject.name: subject for subject in (*SUBJECTS, *BROKEN.values())}
sys.stdout.write(transcript(named[sys.argv[1]]))
