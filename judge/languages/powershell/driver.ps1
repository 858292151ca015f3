# Calls a PowerShell script or function on each case. docs/drivers.md describes the protocol.
# The source has a runspace of its own. There it sees none of these variables, and goes on after an
# error as it would in a console; inside a `try` it would stop.
using namespace System.Collections
using namespace System.Management.Automation.Language

$path, $null, $result, $wanted, $preferred, $marker, $null, $typing = [Environment]::GetCommandLineArgs()[-8..-1]

function Open-Descriptor($number, $access) {
    [IO.FileStream]::new([Microsoft.Win32.SafeHandles.SafeFileHandle]::new($number, $false), $access)
}
$requests = [IO.StreamReader]::new((Open-Descriptor 3 ([IO.FileAccess]::Read)))
$replies = [IO.StreamWriter]::new((Open-Descriptor 4 ([IO.FileAccess]::Write)))

class Wire {
    static [object] Read([Queue] $words) {
        $kind = $words.Dequeue()
        if ($kind -eq 'n') { return $null }
        $word = $words.Dequeue()
        if ($kind -eq 'i') {
            $number = [bigint]::Parse($word)
            $bits = $number.GetBitLength()
            if ($bits -lt 32) { return [int] $word }
            if ($bits -lt 64) { return [long] $word }
            return $number
        }
        if ($kind -eq 'f') { return [double] $word.Replace('inf', 'Infinity') }
        if ($kind -eq 'b') { return $word -eq '1' }
        $count = [int] $word
        if ($kind -eq 'c') { return $count -lt 65536 ? [char] $count : [char]::ConvertFromUtf32($count) }
        if ($kind -eq 'm') {
            $map = [hashtable]::new()
            while ($count--) { $key = [Wire]::Read($words); $map[$key] = [Wire]::Read($words) }
            return $map
        }
        $items = [object[]]::new($count)
        for ($at = 0; $at -lt $count; $at++) {
            if ($kind -eq 's') { $items[$at] = [char]::ConvertFromUtf32($words.Dequeue()) }
            else { $items[$at] = [Wire]::Read($words) }
        }
        if ($kind -eq 's') { return -join $items }
        return $items
    }

    static [string] Write([object] $value, [int] $depth) {
        if ($depth -gt 64) { throw 'The result holds itself, or is nested too deeply.' }
        if ($null -eq $value) { return 'null' }
        if ($value -is [bool]) { return $value ? 'true' : 'false' }
        if ($value -is [string] -or $value -is [char]) {
            return '"' + [Web.HttpUtility]::JavaScriptStringEncode("$value") + '"'
        }
        if ($value.GetType().IsPrimitive -or $value -is [bigint] -or $value -is [decimal]) {
            return $value.ToString([cultureinfo]::InvariantCulture)
        }
        if ($value -is [scriptblock]) { return '{"other":["<function>",true]}' }
        if ($value -isnot [IEnumerable]) { return '{"other":[' + [Wire]::Write("<$value>", 0) + ',true]}' }
        $parts = [Generic.List[string]]::new()
        $isMap = $value -is [IDictionary]
        foreach ($item in $value.GetEnumerator()) {
            if ($isMap) { $item = $item.Key, $item.Value }
            $parts.Add([Wire]::Write($item, $depth + 1))
        }
        $list = '[' + ($parts -join ',') + ']'
        return $isMap ? '{"map":' + $list + '}' : $list
    }
}

function Send-Reply($line, $marker) {
    [Console]::Out.Write("$marker")
    $replies.Write("$line`n")
    $replies.Flush()
}

$runspace = [runspacefactory]::CreateRunspace($Host, [initialsessionstate]::CreateDefault2())
$runspace.ThreadOptions = 'UseCurrentThread'
$runspace.Open()

function Invoke-Inside($text) {
    $shell = [powershell]::Create($runspace)
    $shell.AddScript($text).Invoke()
}

# Left to load on first use, these would take the time of the first case.
$null = Invoke-Inside 'Import-Module "$PSHOME/Modules/Microsoft.PowerShell.Utility"; 1 | % { "$_" } | iex'

# The name that a statement gives to a function or a script block, if it does.
function Get-Name($statement) {
    if ($statement -is [FunctionDefinitionAst]) { return $statement.Name }
    if ($statement -is [AssignmentStatementAst] -and $statement.Right.Expression -is [ScriptBlockExpressionAst]) {
        $statement.Left.VariablePath.UserPath
    }
}

# A source that does more than define things is a script, and is itself the function.
function Find-Function {
    $errors = $null
    $tree = [Parser]::ParseFile($path, [ref] $null, [ref] $errors)
    if ($errors) { throw "SyntaxError: $($errors[0].Message)" }
    $statements = @($tree.EndBlock.Statements)
    $own = [ordered] @{}
    foreach ($statement in $statements) { if ($name = Get-Name $statement) { $own[$name] = $statement } }
    $last = $statements[-1]
    $isBare = $last.PipelineElements.Count -eq 1 -and $last.PipelineElements[0].Expression -is [ScriptBlockExpressionAst]
    $isScript = $tree.ParamBlock -or -not ($isBare -or (Get-Name $last))
    $name = $wanted ? $wanted : $preferred
    if (-not $own.Contains($name) -or ($isScript -and -not $wanted)) {
        if ($wanted) { return @{ Others = @($own.Keys) } }
        if ($isScript) { return @{ Command = $path; Others = @() } }
        $name = $null
    }
    $values = @(Invoke-Inside ". '$($path.Replace("'", "''"))'")
    if (-not $name -and $isBare) { return @{ Command = $values[-1]; Others = @($own.Keys) } }
    if (-not $name) {
        $name = @("$env:JUDGE_RANKING".Split().Where{ $own.Contains($_) }; @($own.Keys)[-1])[0]
    }
    $command = $own[$name] -is [FunctionDefinitionAst] ? $name : $runspace.SessionStateProxy.GetVariable($name)
    @{ Command = $command; Name = $name; Others = @($own.Keys) -ne $name }
}

try { $found = Find-Function } catch { Send-Reply ('!' + [Wire]::Write("$_", 0)); exit }
Send-Reply ([Wire]::Write(@([bool] $found.Command, $found.Name, $found.Others, $null), 0))

# The call is made through variables that no golfer would name.
$runspace.SessionStateProxy.SetVariable('JudgeCommand', $found.Command)
$call = $typing ? '$JudgeArguments | & $JudgeCommand' : '& $JudgeCommand @JudgeArguments'
$shell = [powershell]::Create($runspace).AddScript($result -eq 'print' ? "$call | Out-Host" : $call)

while ($found.Command -and $null -ne ($request = $requests.ReadLine())) {
    try {
        $given = [Wire]::Read([Queue]::new($request.Split(' ')))
        $runspace.SessionStateProxy.SetVariable('JudgeArguments', $given)
        $shell.Streams.ClearStreams()
        $values = $shell.Invoke()
        if ($result -match '\d') { $value = $given[[int] $result] }
        elseif ($values.Count -eq 1) { $value = $values[0] }
        elseif ($values.Count) { $value = $values }
        elseif ($shell.Streams.Error.Count -and $result -eq 'return') { throw $shell.Streams.Error[0] }
        else { $value = $null }
        $line = [Wire]::Write($value, 0)
    } catch {
        $line = '!' + [Wire]::Write($_.Exception.GetBaseException().Message, 0)
    }
    Send-Reply $line $marker
}
