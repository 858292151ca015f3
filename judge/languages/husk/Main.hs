-- Starts the Haskell that Husk wrote for an entry. Each argument arrives as JSON.
import qualified Entry
import System.Environment (getArgs, withArgs)
import System.IO (BufferMode (NoBuffering), hSetBuffering, stdout)

-- Haskell reads JSON, but for booleans, which are numbers in Husk, and for \u escapes.
value, text :: String -> String
value ('t' : 'r' : 'u' : 'e' : rest) = '1' : value rest
value ('f' : 'a' : 'l' : 's' : 'e' : rest) = '0' : value rest
value ('"' : rest) = '"' : text rest
value (other : rest) = other : value rest
value [] = []
text ('\\' : 'u' : rest) = "\\x" ++ take 4 rest ++ "\\&" ++ text (drop 4 rest)
text ('\\' : escaped : rest) = '\\' : escaped : text rest
text ('"' : rest) = '"' : value rest
text (other : rest) = other : text rest
text [] = []

-- The builder adds `characters`, the places of the arguments that are taken as one.
argument :: Int -> String -> String
argument place given
  | place `notElem` characters = value given
  | [character] <- read (value given) :: String = show character
  | otherwise = errorWithoutStackTrace "It takes a character, and this text is not one."

main :: IO ()
main = do
  -- An endless list may take ever longer over each term.
  hSetBuffering stdout NoBuffering
  arguments <- getArgs
  withArgs (zipWith argument [0 ..] arguments) Entry.main
