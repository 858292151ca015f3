title: 05AB1E
heading: '05ab1e|osabie'
extensions: [abe, osabie]
code_page: 05ab1e
