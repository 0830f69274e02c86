"use strict";exports.id=3106,exports.ids=[3106],exports.modules={63106:((l,u,r)=>{r.r(u),r.d(u,{renderComparisonJson:()=>c,renderJson:()=>i});var d=r(59553);const f=/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]|#(?=[#\u00ad-\uffff])/g;
function e(n){return`${JSON.stringify(n,null,2).replace(f,d.Vg)}
`}function i({record:n}){return e(n)}function o({run_id:n,commit:t}){return{run_id:n,commit:t}}function c({verdict:n,comparison:t,baseline:s,record:a}){return e({...n,base:s.state==="found"?o(s.record):
null,head:o(a),...t??{cases:[],contract:[],edits:[],new_lint:[]}})}})};
