# Puts the command's folder on the user's PATH, or takes it off.
param([Parameter(Mandatory)][ValidateSet('add', 'remove')][string]$Action)
$ErrorActionPreference = 'Stop'

$folder = Join-Path $PSScriptRoot 'bin'
# Through the registry, since [Environment] would expand the %VARIABLES% of other entries for good.
$key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
$path = [string]$key.GetValue('Path', '', 'DoNotExpandEnvironmentNames')
$entries = @($path -split ';' | Where-Object { $_ -and $_.TrimEnd('\') -ne $folder })
if ($Action -eq 'add') { $entries += $folder }
$key.SetValue('Path', ($entries -join ';'), 'ExpandString')
