// The `scree` command on Windows: a console program that runs the app and passes on what it writes.
// A batch file would let cmd act on the & ^ and % in a name. The app cannot be the command itself:
// a shell does not wait for a windowed program, and Electron reaches a console only when neither
// of its streams is redirected, and then in the wrong code page.
// This is C# 5, because the compiler that comes with Windows knows no later one.
using System;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading.Tasks;

static class Launcher
{
    const int Failed = 1;
    const int Interrupted = 130;

    static volatile bool isInterrupted;

    static int Main(string[] words)
    {
        // In this encoding alone, .NET writes to a console without using or changing its code page.
        if (!Console.IsOutputRedirected || !Console.IsErrorRedirected)
            Console.OutputEncoding = new UnicodeEncoding(false, false);
        try
        {
            return Run(words);
        }
        catch (Win32Exception error)
        {
            return Fail(AppPath() + " could not be started. " + error.Message);
        }
    }

    static string AppPath()
    {
        var local = Environment.GetEnvironmentVariable("LOCALAPPDATA")
            ?? Environment.GetFolderPath(Environment.SpecialFolder.LocalApplicationData);
        return Path.Combine(local, "Programs", "scree", "Scree.exe");
    }

    static int Run(string[] words)
    {
        // Without "--", Electron refuses a line in which anything follows a word with a colon.
        var start = new ProcessStartInfo(AppPath(), "-- " + string.Join(" ", words.Select(Quoted)))
        {
            UseShellExecute = false,
            RedirectStandardOutput = true,
            RedirectStandardError = true,
        };
        // The app sees only pipes, so it is told which of them lead to the console.
        var shown = Console.IsOutputRedirected ? "stderr" : "both";
        Environment.SetEnvironmentVariable("SCREE_CONSOLE", Console.IsErrorRedirected ? null : shown);

        var app = Process.Start(start);
        // The app has no console, so it does not hear Ctrl+C.
        Console.CancelKeyPress += (sender, press) =>
        {
            press.Cancel = isInterrupted = true;
            Stop(app);
        };
        var notes = Task.Run(() => RelayNotes(app.StandardError.BaseStream));
        try
        {
            var results = app.StandardOutput.BaseStream;
            var file = Console.IsOutputRedirected ? Console.OpenStandardOutput() : null;
            Relay(results, OpeningOf(results), file, Console.Out);
        }
        catch (IOException error)
        {
            Stop(app);
            return Fail("Standard output could not be written. " + error.Message);
        }
        app.WaitForExit();
        Task.WaitAny(notes);
        return isInterrupted ? Interrupted : app.ExitCode;
    }

    /// <summary>Backslashes count double before a quote, the closing one included.</summary>
    static string Quoted(string word)
    {
        var escaped = Regex.Replace(word, @"(\\+)(?=""|\z)", "$1$1").Replace("\"", "\\\"");
        return "\"" + escaped + "\"";
    }

    /// <summary>Reads two bytes, and drops them if they are the line break that Electron starts with.</summary>
    static byte[] OpeningOf(Stream output)
    {
        var opening = new BinaryReader(output).ReadBytes(2);
        return opening.SequenceEqual(new byte[] { 13, 10 }) ? new byte[0] : opening;
    }

    static void RelayNotes(Stream from)
    {
        var file = Console.IsErrorRedirected ? Console.OpenStandardError() : null;
        Relay(from, new byte[0], file, Console.Error);
    }

    /// <summary>A file or a pipe gets the very bytes. Without one, the console gets their text.</summary>
    static void Relay(Stream from, byte[] opening, Stream file, TextWriter console)
    {
        var decoder = Encoding.UTF8.GetDecoder();
        var bytes = new byte[65536];
        var text = new char[Encoding.UTF8.GetMaxCharCount(bytes.Length)];
        opening.CopyTo(bytes, 0);
        var count = opening.Length;
        // Closing it tells the app that nobody reads on, which would otherwise block it.
        using (from)
        {
            do
            {
                if (file != null) file.Write(bytes, 0, count);
                else
                {
                    var length = decoder.GetChars(bytes, 0, count, text, 0);
                    console.Write(new string(text, 0, length).Replace("\n", "\r\n"));
                }
            }
            while ((count = from.Read(bytes, 0, bytes.Length)) > 0);
        }
    }

    static void Stop(Process app)
    {
        try
        {
            app.Kill();
        }
        // Either says that it has ended by itself.
        catch (InvalidOperationException) { }
        catch (Win32Exception) { }
    }

    static int Fail(string message)
    {
        RelayNotes(new MemoryStream(Encoding.UTF8.GetBytes("error: " + message + "\n")));
        return Failed;
    }
}
