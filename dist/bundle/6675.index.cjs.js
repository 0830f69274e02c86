"use strict";exports.id=6675,exports.ids=[6675],exports.modules={26675:((l,e,r)=>{r.r(e),r.d(e,{renderComparisonJson:()=>c,renderJson:()=>i});var d=r(13856);const f=/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=[#\u00ad-\uffff])/g;
function u(n){return`${JSON.stringify(n,null,2).replace(f,d.Vg)}
`}function i({record:n}){return u(n)}function o({run_id:n,commit:t}){return{run_id:n,commit:t}}function c({verdict:n,comparison:t,baseline:s,record:a}){return u({...n,base:s.state==="found"?o(s.record):
null,head:o(a),...t??{cases:[],contract:[],edits:[],new_lint:[]}})}})};
