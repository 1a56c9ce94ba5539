package core

// The methods that sort expressions into sets, numbers and conditions.

func (Constant) set()     {}
func (Holding) set()      {}
func (Vacant) set()       {}
func (Marked) set()       {}
func (Counted) set()      {}
func (Attacked) set()     {}
func (Here) set()         {}
func (Cursor) set()       {}
func (Origin) set()       {}
func (Visited) set()      {}
func (Taken) set()        {}
func (Recalled) set()     {}
func (Intersection) set() {}
func (Union) set()        {}
func (Difference) set()   {}
func (Beside) set()       {}
func (Run) set()          {}
func (Group) set()        {}
func (Row) set()          {}
func (Along) set()        {}

func (Literal) number() {}
func (Count) number()   {}
func (Extreme) number() {}
func (Held) number()    {}
func (Tally) number()   {}
func (Elapsed) number() {}
func (Sum) number()     {}

func (Truth) cond()         {}
func (Some) cond()          {}
func (Connected) cond()     {}
func (Compare) cond()       {}
func (Not) cond()           {}
func (And) cond()           {}
func (Or) cond()            {}
func (JustMoved) cond()     {}
func (Stuck) cond()         {}
func (EveryoneStuck) cond() {}
func (Repeated) cond()      {}
