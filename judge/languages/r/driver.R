# Calls an R function on each case. docs/drivers.md describes the protocol, and start.R runs this.

way <- arguments[2]
result <- arguments[3]
wanted <- arguments[4]
preferred <- arguments[5]
marker <- arguments[6]
typing <- arguments[8]
requests <- file("/dev/fd/3", "r", raw = TRUE)
replies <- file("/dev/fd/4", "w", raw = TRUE)

# Single values of one type make a vector, and vectors of one type and length a matrix.
combine <- function(items, are_lists) {
  if (!length(items)) return(numeric())
  types <- unique(vapply(items, typeof, ""))
  if (length(types) > 1 || types %in% c("list", "NULL")) return(items)
  if (!any(are_lists)) return(unlist(items))
  is_grid <- all(are_lists) && length(unique(lengths(items))) == 1 && !any(vapply(items, is.matrix, NA))
  if (is_grid && typing != "lists") do.call(rbind, items) else items
}

read_request <- function(line) {
  words <- strsplit(line, " ", fixed = TRUE)[[1]]
  at <- 2
  take <- function(count = 1) {
    at <<- at + count
    words[at - count + seq_len(count)]
  }
  read_list <- function(count) {
    items <- vector("list", count)
    are_lists <- logical(count)
    for (place in seq_len(count)) {
      are_lists[place] <- words[at + 1] %in% c("l", "m")
      items[place] <- list(read())
    }
    combine(items, are_lists)
  }
  read <- function() {
    kind <- take()
    number <- if (kind != "n") as.numeric(take())
    switch(kind,
      b = number == 1,
      c = intToUtf8(number),
      s = intToUtf8(as.integer(take(number))),
      l = read_list(number),
      m = {
        parts <- lapply(seq_len(2 * number), function(.) read())
        is_key <- seq_along(parts) %% 2 == 1
        structure(parts[!is_key], names = as.character(parts[is_key]))
      },
      number
    )
  }
  lapply(seq_len(as.integer(words[2])), function(.) read())
}

bracketed <- function(parts) paste0("[", paste(parts, collapse = ","), "]")
tagged <- function(tag, content) paste0('{"', tag, '":', content, "}")
encode_text <- function(text) {
  codes <- utf8ToInt(enc2utf8(text))
  tagged("codes", bracketed(if (anyNA(codes)) as.integer(charToRaw(text)) else codes))
}

encode_items <- function(values) {
  if (is.complex(values) && all(Im(values) == 0, na.rm = TRUE)) values <- Re(values)
  words <- switch(typeof(values),
    character = vapply(values, function(text) if (is.na(text)) "" else encode_text(text), ""),
    logical = c("false", "true")[values + 1],
    complex = tagged("other", bracketed(c(encode_text(toString(values)), "true"))),
    sub("Inf", "Infinity", sprintf("%.17g", as.numeric(values)), fixed = TRUE)
  )
  replace(words, is.na(values) & words != "NaN" | is.na(words), "null")
}

encode <- function(value) {
  if (is.null(value)) return("null")
  if (is.function(value)) return('{"other":["<function>",true]}')
  if (is.data.frame(value)) value <- as.matrix(value)
  if (is.factor(value)) value <- as.character(value)
  if (length(dim(value)) > 1 && length(value) != 1) {
    rows <- if (nrow(value)) vapply(asplit(value, 1), function(row) encode_row(row), "")
    return(if (length(rows) == 1) rows else bracketed(rows))
  }
  if (is.atomic(value)) return(if (length(value) == 1) encode_items(value) else encode_row(value))
  if (!is.list(value)) return(tagged("other", paste0('["<', typeof(value), '>",true]')))
  parts <- vapply(value, encode, "")
  keys <- names(value)
  if (!length(keys) || !all(nzchar(keys))) return(tagged("tuple", bracketed(parts)))
  tagged("object", bracketed(paste0("[", encode_items(keys), ",", parts, "]")))
}

encode_row <- function(row) {
  if (length(dim(row)) > 1) return(encode(row))
  bracketed(if (is.list(row)) vapply(row, encode, "") else encode_items(row))
}

reply <- function(line, marker = "") {
  cat(marker)
  flush(stdout())
  writeLines(line, replies)
  flush(replies)
}

describe <- function(error) paste0("!", encode_text(substr(conditionMessage(error), 1, 2000)))

assigns <- function(statement) is.call(statement) && deparse(statement[[1]])[1] %in% c("=", "<-", "<<-")

# A source that ends in anything but a function or an assignment is a program.
load_source <- function() {
  statements <- parse_source()
  found <- list(bare = NULL, own = character())
  for (statement in statements) {
    shown <- withVisible(eval(statement, globalenv()))
    value <- shown$value
    # `do.call` and its kin take "+" for the operator.
    if (length(statements) == 1 && is.character(statement)) value <- get0(value, baseenv(), "function", ifnotfound = value)
    if (is.function(value) && !assigns(statement)) found$bare <- value
    if (shown$visible && !is.function(value)) print(value)
  }
  if (!length(statements) || !(is.function(value) || assigns(statement))) return(list(own = character()))
  defined <- Filter(function(name) is.function(globalenv()[[name]]), ls(globalenv(), all.names = TRUE))
  targets <- vapply(Filter(assigns, as.list(statements)), function(each) as.character(each[[2]])[1], "")
  found$own <- defined[order(match(defined, targets), na.last = FALSE)]
  found
}

# The last function that no other one calls. Another name for a built-in is the last resort.
outermost <- function(own) {
  functions <- mget(own, globalenv())
  mentions <- function(name) {
    parts <- c(formals(args(functions[[name]])), body(functions[[name]]))
    setdiff(unlist(lapply(parts, all.names)), c(name, names(parts)))
  }
  written <- own[vapply(functions, function(each) !is.primitive(each) && !isNamespace(environment(each)), NA)]
  rev(c(own, written, setdiff(written, unlist(lapply(written, mentions)))))[1]
}

greet <- function() {
  found <- load_source()
  name <- intersect(if (nzchar(wanted)) wanted else preferred, found$own)
  is_free <- !length(name) && !nzchar(wanted)
  if (is_free && is.null(found$bare) && length(found$own)) name <- outermost(found$own)
  chosen <- if (length(name)) globalenv()[[name]] else if (is_free) found$bare
  parameters <- names(formals(if (is.null(chosen)) identity else chosen))
  # Arguments are lazy, so any of them may be left out.
  arity <- if (!is.primitive(chosen) && !"..." %in% parameters) c(0, length(parameters))
  others <- encode_row(setdiff(found$own, name))
  reply(bracketed(c(encode(!is.null(chosen)), encode(if (length(name)) name), others, encode(arity))))
  chosen
}

answer <- function(chosen, given) {
  for (group in if (way == "curried") lapply(given, list) else list(given)) {
    if (!is.function(chosen)) stop("the result is not a function")
    chosen <- do.call(chosen, group, envir = globalenv())
  }
  encode(if (result == "return") chosen)
}

chosen <- tryCatch(greet(), error = function(error) reply(describe(error)))
while (is.function(chosen) && length(line <- readLines(requests, 1))) {
  line <- tryCatch(suppressWarnings(answer(chosen, read_request(line))), error = describe)
  reply(line, marker)
}
