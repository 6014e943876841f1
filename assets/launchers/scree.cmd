@echo off
rem For programs that call the command by this name. A shell finds scree.exe first.
"%~dp0scree.exe" %*
exit /b %ERRORLEVEL%
