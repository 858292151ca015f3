title: MATLAB
heading: 'matlab( ?\(?([<>≥]=? ?)?r?(\d{4}[ab]?|\d(\.\d+)?)\+?\)?)?'
notes: Counted, and run only on Octave, its stand-in. A `.m` file is taken as Octave.
extensions: [matlab]
