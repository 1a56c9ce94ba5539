" Colours for .roka files.
if exists("b:current_syntax")
  finish
endif
let b:current_syntax = "roka"

syntax case ignore
syntax sync fromstart

syntax keyword rokaKeyword game extends about board setup player neutral setting rule marker counter clock rename
syntax keyword rokaKeyword colour color test version piece wins loses draws zone condition forbid passes keeps
syntax keyword rokaKeyword returns without starts faces grid hex hexagon rings turn point line direction position
syntax keyword rokaKeyword play legal allows refuses reaches winner loser drawn ongoing for one move needed until moved per
syntax keyword rokaKeyword cell at unlimited captured captures goal only unjoined since
syntax keyword rokaKeyword die dice trait shaped unturned with stacked of doubles twice hidden shown seeds floors blocks points own
syntax keyword rokaKeyword notes family also beginners figure
syntax keyword rokaKeyword notation records sides moves numbers letters unlettered name plus fen
syntax keyword rokaOperator must chain repeat maybe first longest then to if or and in except when by over through
syntax keyword rokaOperator within exactly against on from as else fill no not
syntax keyword rokaFunction again become convert capture take create put land go face pick check grab remember mark
syntax keyword rokaFunction unmark add set nothing step slide hop fly jump vault long_jump long_vault flank flip
syntax keyword rokaFunction remove leave drop fall shoot
syntax keyword rokaFunction choose roll use place clear shift carry pile imprison capture_top capture_bottom push
syntax keyword rokaFunction stack travel travel_in race enter bear_off sow
syntax keyword rokaFunction race_onto enter_onto trim run_out
syntax keyword rokaType empty enemy mine occupied nowhere edge corners centre dark light rank last_rank side
syntax keyword rokaType beside row run group grown along attacked here origin visited cursor taken count hand
syntax keyword rokaType lowest_rank highest_rank lowest_file highest_file any stuck everyone just connected
syntax keyword rokaType repeated yes orthogonal diagonal all north east south west northeast southeast southwest
syntax keyword rokaType northwest forward back left right sideways forward_diagonal back_diagonal forward_left
syntax keyword rokaType forward_right back_left back_right opposite leaps mirror ahead behind inward outward
syntax keyword rokaType clockwise anticlockwise sandwiched outflanking joins
syntax keyword rokaType level same rectangle edges inner_edges joints tiles_beside whole layer block
syntax keyword rokaType matching_block height round_down up down within_block across_blocks loops onward between
syntax keyword rokaType surrounded territory track_start

syntax match rokaConstant /\<\a\d\+\%([nsew]\{1,2}\|_\d\+\)\?\>/
syntax match rokaNumber /\<\d\+\%([x×.]\d\+\)*\>/
syntax match rokaComment /#.*/ contains=@Spell
syntax region rokaString start=/["“„]/ skip=/\\./ end=/["”“]\|$/
syntax region rokaString start=/["“”„]\{3}/ end=/["“”„]\{3,}/

highlight default link rokaKeyword Keyword
highlight default link rokaOperator Conditional
highlight default link rokaFunction Function
highlight default link rokaType Type
highlight default link rokaConstant Constant
highlight default link rokaNumber Number
highlight default link rokaComment Comment
highlight default link rokaString String
