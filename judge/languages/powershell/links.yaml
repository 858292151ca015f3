tio: [powershell, powershell-core]
ato: [powershell]
