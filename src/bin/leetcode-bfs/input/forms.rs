//! All the code that is read. None of these forms can change data. [`super::pattern`] has their
//! notation.

/// The words of types and declarations.
pub const TYPES: &str = "vec,string,int,char,let,mut,const,var,val,auto,static,final,public,pub,\
    private,new,std,integer,long,byte,rune,character,str,i32,u8,usize,vector,list,ilist,arraylist,\
    linkedlist,array,intarray,pair,set,hashset,unordered_set,treenode,tree,btree";

pub const TYPE_PARTS: &str = "[,],<,>,::,&,*,_,NUMBER,EMPTY,TYPE,M,N";

/// The first `NAME` gets the value that follows. A `{` belongs to that value.
pub const DECLARATIONS: &[&str] = &[
    "NAME,QUOTED =,:=",
    "self,this . NAME =",
    "TYPE,Solution TYPE_PART* NAME [,],NUMBER,EMPTY,TYPE,M,N* =",
    "TYPE TYPE_PART* NAME {",
    "let,var,val,const mut? NAME : NAME,TYPE_PART* =",
    "NAME : TYPE TYPE_PART* =",
    "NAME,QUOTED :",
    // A name of the signature needs no sign, as in a spreadsheet or a debugger.
    "PARAMETER APART",
];

/// The variables that hold an answer or the name of a test start with one of these.
pub const ANSWERS: &str = "expected,exp,output,out,result,res,answer,ans,want,got,actual,name";
pub const ROW_SIZES: &str = "m,r,h,rows,height,size,gridSize,boardSize,matSize,wordListSize,\
    deadendsSize,prerequisitesSize";
pub const COLUMN_SIZES: &str = "n,c,w,cols,columns,width,gridColSize,boardColSize,matColSize";

/// The ends of a ladder may be bare where its list is quoted.
pub const ENDS: &[&str] = &["NAME NAME [ QUOTED,\",'"];

/// Brackets around names and their values.
pub const OBJECTS: &[&str] = &["[,{? [,{,( NAME,QUOTED :,="];

/// These make a list of what is in the bracket at their end.
pub const LISTS: &[&str] = &[
    "TYPE ! [,{,(",
    "[,],NUMBER* TYPE TYPE_PART* {",
    "listOf,arrayOf,intArrayOf,charArrayOf,mutableListOf,arrayListOf,setOf TYPE_PART* (",
    "List,Set,Arrays,Collections . of,asList,singletonList (",
];

/// These copy one list or make an empty one, or build a tree from LeetCode's list of its nodes.
pub const COPIES: &[&str] = &[
    "new,std? ::? list,tuple,set,HashSet,ArrayList,LinkedList,vector TYPE_PART* (",
    "array,emptyList,emptyArray,deepcopy,structuredClone TYPE_PART* (",
    "buildTree,createTree,makeTree,toTree,arrayToTree,listToTree,stringToTreeNode (",
    "TreeNode,TreeUtils? ::,.? from_level_order (",
    "TreeNode ::,. from,make,build (",
    "Vec,Array ::,. new,from (",
    "np,numpy,json,copy,Collections . array,parse,loads,deepcopy,emptyList (",
    "[ ] byte,rune (",
    "[ list ( NAME ) for SAME in",
];

/// These give one word or number another type.
pub const CONVERSIONS: &[&str] = &["Some,string (", "String :: from ("];

/// After a value, these give the same data.
pub const METHODS: &[&str] = &[
    ". to_string,to_owned,into,clone,cloned,copy,copied,slice,iter,into_iter,to_vec ( )",
    ". collect,toList,toMutableList,toArray,toTypedArray,trim,strip TYPE_PART* ( )",
    ". map ( TYPE,ToString :: from,to_string,to_owned )",
    ". map ( | &? NAME | String :: from ( *? SAME ) )",
    ". map ( |? &? NAME |,=> SAME . to_string,to_owned,into,to_vec,slice,split ( EMPTY? ) )",
    ". map ( | &? NAME | SAME . chars ( ) . collect TYPE_PART* ( ) )",
];

/// These cut a string into its words, or a row into its cells.
pub const CUTS: &[&str] = &[
    ". chars,bytes,as_bytes,toCharArray,lines,splitlines,split_whitespace ( )",
    ". split ( \",'? EMPTY? \",'? )",
];

/// A print or an assertion starts with one of these, or with a word that starts with `assert`.
pub const PRINTS: &str = "print,println,printf,pprint,dbg,log,WriteLine,cout,expect,expect_eq,\
    expect_true,expect_false,XCTAssertEqual,XCTAssertTrue,XCTAssertFalse,require,Errorf,Fatalf";

/// How a print, an assertion or a call of the problem's function starts.
pub const CHECKS: &[&str] = &[
    "PRINT,FUNCTION ~(,!",
    "PRINT . NAME (",
    "cout < <",
    "new? NAME ~NAME,.,::,->,(,),{,}* ~PRINT,FUNCTION (,<",
    "assert,return,puts NAME (,.,::,==,is",
    "new? Solution (,{",
    "if !? NAME :=,!=,.,(",
    "NAME != NAME,NUMBER {",
];

/// The tokens of a print or an assertion are these, and its literals.
pub const READS: &[&str] = &[
    "PRINT,TYPE,if,return,puts,is,not,shouldBe",
    ".,::,:,!,&,*,+,-,%,$,<,>,<=,==,===,!=,->,=>,_",
    "Solution,len,size,sorted,format,join,stringify,toString,deepToString,to_owned,into,clone (",
    "equal,equals,areEqual,deepEqual,strictEqual,deepStrictEqual,isEqualTo,isTrue,isFalse (",
    "toBe,toEqual,toStrictEqual,containsExactly,true,false (",
    "of,from,asList,listOf,arrayOf,intArrayOf (",
    "NAME is,shouldBe",
];

/// Imports, and the heads of functions and tests, whose statements are read like any others.
pub const FRAMES: &[&str] = &[
    "import,from,use,using,package NAME,QUOTED,.,::,*,{,}* END",
    "var? NAME =,:= [ ] struct {",
    "NAME [,]* int,bool,byte,string END",
    "@ NAME END",
    "@ DisplayName ( QUOTED,\"* )",
    "[ Fact,Test,TestMethod ] END",
    "In [ NUMBER ] : NAME END",
    "Out [ NUMBER ] :",
    "Solution NAME END",
    "unittest . main ( )",
    "if name == QUOTED :",
    "TYPE* fn,func,fun,function,void,class,mod,main HEAD* {",
    "TEST,TEST_F,it,test,describe ( HEAD* {",
    "def,class NAME HEAD* : END",
];
pub const HEADS: &str = "NAME,QUOTED,\",',(,),[,],.,*,:,->,=>";

/// Besides a declaration or a check, these show that a line starts a case.
pub const CASES: &[&str] = &["[,{,( [,{,(", "[ ITEM", "NUMBER [", "QUOTED QUOTED"];

pub const CAPTIONS: &[&str] = &["WORD NAME,NUMBER NAME,NUMBER* :"];
pub const SENTENCES: &[&str] = &["WORD PROSE PROSE PROSE* END", "CHINESE PROSE* END"];
pub const PROSE: &str = "NAME,NUMBER,QUOTED,\",',.,?,!,:,-,->,(,)";
