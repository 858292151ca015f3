title: 05AB1E
heading: '05ab1e|osabie'
notes: Counted, but not run.
extensions: [abe, osabie]
code_page: 05ab1e
