# Runs the `scree` that is on the path, as a user of PowerShell would.
# This file is ASCII, because Windows PowerShell reads it in the system's code page.
$ErrorActionPreference = 'Continue'
[Console]::OutputEncoding = New-Object Text.UTF8Encoding $false

function Assert-That($isTrue, $fault) {
  if (-not $isTrue) { throw $fault }
}

$penguins = Join-Path $PSScriptRoot '../../dist/samples/penguins.csv'
$folder = Join-Path ([IO.Path]::GetTempPath()) ([IO.Path]::GetRandomFileName())
New-Item -ItemType Directory $folder | Push-Location
try {
  $chinese = [string][char]0x8868
  foreach ($name in 'R&D', '%PATH%', 'a^b', '!OS!', '(a,b;c=d)', "it's & more", $chinese) {
    Copy-Item $penguins "$name.csv"
    scree reduce "$name.csv" -k 2 -o "$name-reduced.csv" 2>$null
    Assert-That ($LASTEXITCODE -eq 0) "Status $LASTEXITCODE for $name.csv"
    Assert-That ((Get-Content "$name-reduced.csv").Count -eq 345) "Rows of $name.csv are missing"
  }

  [IO.File]::WriteAllText((Join-Path $folder 'small.csv'), "$chinese,a,b`nx,1,2`ny,3,1`nz,4,7`n")
  $lines = scree reduce small.csv -k 1 -o '-' 2>$null
  Assert-That ($lines[0] -ceq "$chinese,PC1") "The output starts with '$($lines[0])'"

  $said = scree fit "no $chinese.csv" 2>&1
  Assert-That ($LASTEXITCODE -eq 1) "Status $LASTEXITCODE for a missing file"
  Assert-That ("$said" -match "no $chinese.csv does not exist") "Standard error has '$said'"

  scree reduce 2>$null
  Assert-That ($LASTEXITCODE -eq 2) "Status $LASTEXITCODE for a bad call"
}
finally {
  Pop-Location
  Remove-Item -Recurse $folder
}
exit 0
