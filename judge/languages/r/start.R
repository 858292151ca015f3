# Runs a program, or else the driver. R reads this as its profile, and must quit before the console
# starts, or the input would be run as code. Nothing here is visible to the source.
local(envir = new.env(parent = baseenv()), {
  .OptRequireMethods()
  .First.sys()
  arguments <- commandArgs(trailingOnly = TRUE)

  parse_source <- function() {
    statements <- tryCatch(
      parse(arguments[1], keep.source = FALSE, encoding = "UTF-8"),
      error = function(error) stop("SyntaxError: ", conditionMessage(error), call. = FALSE)
    )
    # These two act as they do for a person at the console, who ends each `scan` with an empty line.
    console <- as.environment("Autoloads")
    console$readline <- function(prompt = "") c(readLines(stdin(), 1), "")[1]
    if (sum(all.names(statements) == "scan") > 1) {
      console$scan <- scan
      formals(console$scan)$nlines <- quote(if (missing(text)) 1 else 0)
    }
    statements
  }

  run_program <- function() {
    for (statement in parse_source()) {
      result <- withVisible(eval(statement, globalenv()))
      if (result$visible && !is.function(result$value)) print(result$value)
    }
  }

  tryCatch(
    if (length(arguments) == 1) {
      run_program()
    } else {
      sys.source(file.path(Sys.getenv("JUDGE_FOLDER"), "driver.R"), environment())
    },
    error = function(error) {
      message(conditionMessage(error))
      quit("no", 1)
    }
  )
  quit("no")
})
